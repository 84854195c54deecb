"""The contract that a game meets, and all that games share: states, records, tournaments."""
