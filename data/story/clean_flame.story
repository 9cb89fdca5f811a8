name = "A clean flame"
description = "You rake the ash from the hearth, and for the first time in an age it burns clean. Far above, the wells run clear. You carry one ember home, and light the village lamps with it."
when = "victory"
