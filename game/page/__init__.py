"""What the page can ask for, with a folder for each feature.

Each public function in a folder's `actions.py` is an action. It takes a Context, and then the details
that the page sends.
"""
