"""Kroko Loko: roll the die, find the animal, grow your crocodile."""
