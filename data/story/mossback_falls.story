name = "Under the barrow"
description = "The Mossback lies still, and the moss on it turns green again. Behind it, a stair leads into water."
when = "boss_fell"
floor = "mosswood_5"
