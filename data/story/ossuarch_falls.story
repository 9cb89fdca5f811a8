name = "Relieved"
description = "The drowned lay down their bows. The water sinks away, and the steps below it are warm."
when = "boss_fell"
floor = "crypt_5"
