name = "The lamp keeper"
description = "You kept your village's lamps until its wells ran violet and everyone fled. What poisoned them lives below. You know light, so you know how to keep out of it."
when = "arrival"
floor = "tutorial"
