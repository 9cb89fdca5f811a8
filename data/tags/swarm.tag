name = "Swarm"
colour = "#c8d070"
is_stealthy = false
