"""“Turn up a card in N moves”: solving, rating and finding such positions, and the course."""
