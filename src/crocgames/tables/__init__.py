"""People around a game: seats, pacing, and the store that keeps them."""
