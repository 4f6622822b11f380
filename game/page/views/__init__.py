"""State turned into data for the page. A view changes nothing."""
