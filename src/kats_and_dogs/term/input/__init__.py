"""From what a terminal sends to what the user meant. Nothing here is drawn."""
