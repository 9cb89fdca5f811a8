name = "Trick"
colour = "#6cdcd6"
is_stealthy = true
