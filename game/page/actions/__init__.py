"""What the page can ask for.

Each public function of these modules is an action. It takes a Context, and then the details that
the page sends.
"""
