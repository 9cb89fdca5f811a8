### The figures on a card, which are put together from its asset's rules.
### Model-translated.

rule = { $when }: { $deeds }.
ability-pace = Cada { $seconds } s, hasta a { $distance }.

## Changes

change-stat = { $stat } ×{ $times }.
change-pierce = Las flechas atraviesan a { $count } más.
change-fork = Un impacto suelta { $count } más con daño ×{ $power }.
change-chain =
    { $count ->
        [one] Un impacto salta { $count } vez, hasta a { $distance }, con daño ×{ $power }.
       *[other] Un impacto salta { $count } veces, hasta a { $distance }, con daño ×{ $power }.
    }
change-pull = Los impactos atraen.
stat-speed = Velocidad
stat-damage = Daño
stat-damage-taken = Daño recibido
stat-impact = Impacto
stat-draw-time = Tiempo de tensado
stat-fire-interval = Pausa entre disparos
stat-dash-cooldown = Recarga de esquiva
stat-ability-cooldown = Recarga de habilidad
stat-visibility = Visibilidad
stat-shot-noise = Ruido del disparo
stat-corruption-harm = Daño de corrupción

## Triggers

when-dash = Al esquivar
when-dash-step = Durante una esquiva
when-shot = Al disparar
when-arrow-landed = Donde cae una flecha
when-last-arrow = Donde cae la última flecha
when-hit-dealt = Al acertar
when-hit-taken = Al recibir un golpe
when-kill = Al matar
when-backstab = Al apuñalar
when-spotted = Cuando te ven
when-lost = Cuando te pierden
when-bush-entered = Al entrar en un arbusto
when-container-opened = Al saquear
when-timer = Cada { $seconds } s
when-use = Al usarla
when-landed = Donde cae
when-inside = A un enemigo dentro
when-death = Al morir
when-entered = Cuando entra un saqueador
when-left = Cuando sale el último saqueador
when-cleared = Cuando mueren sus criaturas
when-raised = Al alcanzar el nivel
when-reported = Con cada nuevo aviso

## Conditions

if-unseen = si no te ven
if-seen = si te ven
if-still = sin moverte
if-in-bush = en un arbusto
if-in-corruption = en la corrupción
if-crit = si es crítico
if-staggered = si se tambalea
if-by-blow = con un golpe
if-by-shot = con un disparo
if-by-blast = con una explosión
if-by-fire = con fuego
if-status = si sufre { LOWER($status) }
if-tag = si es de tipo { LOWER($tag) }
if-kills = si mata
if-its-health = entre el { $least } y el { $most } de su salud
if-your-health = entre el { $least } y el { $most } de tu salud
if-chance = el { $chance } de las veces
if-cooldown = una vez cada { $seconds } s

## Deeds

deed-within = { $deed } en un radio de { $distance }
deed-in-cone = { $deed } en un cono de { $distance }
deed-damage = daño ×{ $power }
deed-explode = una explosión ruidosa, daño ×{ $power }
deed-status = { LOWER($status) } durante { $seconds } s
deed-own-status = recibes { LOWER($status) } durante { $seconds } s
deed-web = telaraña durante { $seconds } s
deed-push = empuja { $distance }
deed-pull = atrae { $distance }
deed-patch = una zona durante { $seconds } s
deed-fire = fuego durante { $seconds } s
deed-trap = una trampa durante { $seconds } s
deed-bush = un arbusto durante { $seconds } s
deed-smoke = humo durante { $seconds } s
deed-decoy = un señuelo durante { $seconds } s
deed-launch =
    { $count ->
        [one] un disparo con daño ×{ $power }
       *[other] { $count } disparos con daño ×{ $power }
    }
deed-lob =
    { $count ->
        [one] un lanzamiento
       *[other] { $count } lanzamientos
    }
deed-barrage = una andanada de { $count }
deed-noise = un ruido que se oye a { $distance }
deed-muffle = silencio durante { $seconds } s
deed-heal = cura un { $share }
deed-summon = un familiar durante { $seconds } s, daño ×{ $power } cada { $every } s
deed-refund-dash = esquiva lista al instante
deed-refund-ability = habilidad lista al instante
deed-refund-arrows = flechas listas al instante
deed-on-friends = { $deed }, a los aliados
deed-on-target = { $deed }, al objetivo
deed-on-self = { $deed }, a uno mismo
deed-on-tag = { $deed }, si es { LOWER($tag) }
deed-steal = roba objetos
deed-drop = suelta lo robado
deed-relight = enciende las lámparas en un radio de { $distance }
deed-warn = pone en guardia a las criaturas en un radio de { $distance }
deed-reinforce =
    { $count ->
        [one] un guardia se une a las patrullas
       *[other] { $count } guardias se unen a las patrullas
    }
deed-hunters =
    { $count ->
        [one] sale un cazador
       *[other] salen { $count } cazadores
    }
deed-alarm = una alarma que llega a { $distance }
deed-open = abre puertas
deed-shut = cierra puertas
deed-toggle = abre o cierra puertas
deed-say = dice «{ $words }»
deed-corrupt = acerca la corrupción a { $distance }
