name = "The first keeper"
description = "Three keepers were set to hold the fire down. The first has breathed its smoke for too long."
when = "boss_woke"
floor = "mosswood_5"
