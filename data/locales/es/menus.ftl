### The title, the settings, the help, and the cards that end a raid.
### Model-translated.

back = Volver
continue = Continuar
done = Listo
continue-floor = Continuar { $floor }
page = { $page } de { $pages }
prompt-choose = Elegir
prompt-tabs = Pestañas
camp = Campamento
new-campaign = Nueva campaña
how-to-play = Cómo jugar
settings = Ajustes
difficulty = Dificultad
victory = Victoria
boons = Dones
paused = En pausa
menu = Menú
abandon-raid = Abandonar incursión
window-raid = Incursión
window-result = Resultado

## The title

title-motto = Entra sin ser visto. Llévate lo que puedas. Defiende la salida.
title-play = Jugar
title-quit = Salir

## Campaigns

difficulty-advice = Cámbiala cuando quieras. Se aplica desde la próxima incursión.
difficulty-normal = Normal
campaign-advice = Tu campaña actual se conserva, y puedes volver a ella desde aquí.
campaign-begin = Empezar en
campaign-go-back = O volver a
campaign-none-kept = Aún no hay otras campañas guardadas.
campaign-facts = Incursiones: { $raids } · poder { $power }
campaign-unreadable = No se puede abrir

## Controls

keyboard = Teclado
mouse = Ratón
pad = Mando
action-up = Arriba
action-down = Abajo
action-left = Izquierda
action-right = Derecha
action-dash = Esquiva
action-salve = Beber tónico
action-build = Construir o tirar
action-spikes = Pinchos o ingenios
action-map = Mapa
action-pause = Pausa
action-ability = Habilidad
action-lurk = Acechar
key-space = Espacio
key-up = Arriba
key-down = Abajo
key-left = Izq.
key-right = Der.
mouse-right = Clic der.
mouse-middle = Rueda
mouse-numbered = Ratón { $number }
pad-up = Cruz arr.
pad-down = Cruz abajo
pad-left = Cruz izq.
pad-right = Cruz der.

## Settings

tab-general = General
tab-controls = Controles
tab-assists = Ayudas
tab-language = Idioma
settings-sound = Sonido
settings-master = General
settings-effects = Efectos
settings-music = Música
settings-comfort = Comodidad
settings-shake = Temblor de pantalla
settings-flashes = Destellos
settings-toggle-lurk = Acechar con una pulsación
settings-hints = Volver a mostrar los consejos
settings-hints-reset = Cada consejo se mostrará una vez más.
settings-picture = Imagen
settings-brightness = Brillo
settings-interface = Interfaz
settings-render-scale = Resolución
settings-window = Ventana
settings-full-screen = Pantalla completa
settings-auto-quality = Calidad automática
settings-auto-quality-note = La calidad automática baja la resolución mientras el juego va lento.
settings-play = Juego
settings-game-speed = Velocidad
settings-damage-taken = Daño recibido
settings-corruption = Corrupción
settings-assists-note = Ajusta el juego a tu gusto. Cada ayuda actúa al instante, en cualquier dificultad. Ninguna quita botín ni marca la incursión.
settings-sight = Visión
settings-patterns = Avisos con trama
settings-patterns-note = Los conos en calma son punteados. Los conos en alerta, el fuego y las explosiones tienen radios, y un cazador en la oscuridad es una cruz.
settings-palette = Paleta para daltonismo
settings-palette-note = Azul para la calma y la salud, ámbar para el peligro.
settings-on = Sí
settings-off = No
settings-keys-note = Las teclas van por su posición, así que vale cualquier distribución. Las flechas también mueven.
settings-reset-controls = Restablecer controles
settings-system-language = Como el sistema
settings-system-language-note = Inglés, si el juego no tiene el idioma del sistema.
rebind-key = Pulsa la tecla que quieras.
rebind-mouse = Pulsa un botón del ratón, salvo el izquierdo.
rebind-pad = Pulsa el botón del mando.
rebind-swap = Si ya está en uso, se intercambian.
rebind-cancel = Cancelar
rebind-none = Sin botón

## How to play

tab-sneak = Sigilo
tab-shadow = Sombra
tab-fight = Combate
tab-loot = Botín
tab-extract = Extracción
help-cones = Ojo con los conos
help-cones-text = Una criatura solo ve lo que hay dentro de su cono, y los muros lo cortan. Quédate fuera y no existirás.
help-bushes = Usa los arbustos
help-bushes-text = En un arbusto, una criatura en calma solo te ve muy de cerca. El arbusto te frena un poco y no detiene flechas.
help-chase = Despístalos
help-chase-text = «!» significa que te ve. «?», que busca donde estabas. Sal de su vista, no te muevas y se rendirá.
help-nests = No despiertes nidos
help-nests-text = El ruido atrae criaturas, y un nido despierto cría hasta que lo destruyes. Paga bien, si sobrevives.
help-light = Ve por la sombra
help-light-text = La franja interior de un cono te ve siempre; la exterior, solo con luz. Detente junto a una lámpara para apagarla, o dispárale.
help-lurk = Acecha y observa
help-lurk-text = Al acechar vas lento, en silencio y sin atacar. Desde un umbral ves la sala siguiente, con sus guardias y sus rondas.
help-alarm = No dejes rastro
help-alarm-text = Un guardia avisa si te ve o halla un cadáver o una luz apagada. Cállalo antes de que se llene su campana. Cada alarma trae más guardias y oleadas mayores.
help-grades = Gana un rango
help-grades-text = Fantasma: nunca visto. Sombra: sin alarma. Clemente: sin matar hasta la defensa. Cada uno paga el botín de los guardias perdonados.
help-draw = Detente para tensar
help-draw-text = Con luz, no te muevas mientras el anillo se llena de oro. En sombra o en un arbusto, toca antes un blanco. Si te persiguen, disparas al instante.
help-stab = Ataca por la espalda
help-stab-text = Acércate por detrás a una criatura que no te haya visto y la apuñalarás en silencio. Las flechas en el flanco también duelen más.
help-dash = Esquiva los ataques
help-dash-text = Todo ataque se anuncia antes de llegar. Nada te daña durante una esquiva, y su botón late cuando hace falta.
help-salve = Bebe un tónico
help-salve-text = Un tónico te devuelve buena parte de la salud. Beberlo lleva un momento, y un golpe lo interrumpe.
help-crack = Abre lo que encuentres
help-crack-text = Quédate junto a un cofre, caja o barril mientras se llena el halo. Saquear no hace ruido, pero se detiene mientras luchas.
help-timber = Reúne madera
help-timber-text = La madera está en montones y cajas. Con ella levantas tu fuerte al final del piso, y no sale contigo.
help-corruption = Huye de la corrupción
help-corruption-text = Un frente morado sube por la madriguera detrás de ti. Frena y quema cuanto alcanza, así que no te entretengas.
help-haul = Sácalo de allí
help-haul-text = El oro, los planos y el equipo solo son tuyos si escapas. Morir te cuesta el botín, y nada más.
help-build = Construye primero
help-build-text = La última sala es tu fuerte. Ve a un solar marcado y construye. La Base desbloquea el resto, y cada nivel sigue en pie en la próxima incursión.
help-call = Pide la extracción
help-call-text = Quédate en la plataforma hasta que se llene. La entrada se sella y las oleadas entran por tres puertas.
help-hold-out = Resiste
help-hold-out-text = Sobrevive hasta que acabe el tiempo. Las torres disparan, los portones frenan y los cuarteles envían soldados. Lo que cae se puede restaurar.
help-leave = Vete
help-leave-text = Invoca los pinchos para acabar de golpe, lo que refuerza la próxima oleada. O despeja el campo y cruza el portal.
help-touch = Ratón y pantalla táctil
help-touch-text = Pulsa donde sea y arrastra para moverte. Los botones redondos esquivan y beben, y otro dedo puede pulsarlos mientras el primero guía.
help-ability-text = Mantén su botón para apuntar y suéltalo. En pantalla táctil, arrastra desde el botón.
help-taps = Toques
help-taps-text = Toca un cofre para abrirlo, un blanco para dispararle y el minimapa para ampliarlo.
help-pad-text = La palanca izquierda mueve. Conecta un mando cuando quieras.
help-rebind = Puedes cambiarlos en Ajustes.

## The pause

pause-seed = semilla { $seed }
pause-shared = La incursión sigue para los demás, y para ti.
pause-resume = Reanudar
pause-leave = Salir
pause-leave-to-bot = Dejárselo a un bot
pause-save = Guardar y salir
pause-show-tools = Mostrar herramientas
pause-hide-tools = Ocultar herramientas
abandon-question = ¿Abandonar la incursión?
abandon-warning = Cuenta como una muerte. Pierdes el botín y conservas tu equipo y tu fuerte.
abandon-no = Seguir
abandon-yes = Abandonar

## The result, and the victory

result-extracted = ¡A salvo!
result-spikes = Los pinchos te abrieron paso.
result-portal = Saliste por el portal.
result-fell = Has caído
result-slain-by = Te mató: { $killer }.
result-abandoned = Abandonada
result-gave-up = Renunciaste a la incursión.
the-corruption = La corrupción
haul-carried = Llevabas
haul-banked = Guardado
haul-lost = Perdido
haul-practice = En práctica no se guarda nada
haul-gold = { $count } de oro
haul-blueprints =
    { $count ->
        [one] { $count } plano
       *[other] { $count } planos
    }
figure-time = Tiempo
figure-slain = Bajas
figure-backstabs = Puñaladas
figure-health-lost = Daño sufrido
figure-raids = Incursiones
figure-wins = Victorias
figure-deaths = Muertes
figure-gold = Oro
figure-blueprints = Planos
figure-gear = Equipo
result-timeline = Línea de tiempo
result-raid-again = Otra incursión
result-to-camp = Al campamento
news-floor = Se abre { $floor } { $name }.
news-wave = Ahora toca la oleada { $wave }.
news-worn = Ahora llevas: { $pieces }.
news-safe = Tu equipo, tu alijo y tu fuerte están a salvo.
news-lore = +{ $count } de saber.
news-boons = Nuevos dones: { $boons }.
victory-story = El último piso es tuyo y las madrigueras callan. Todos los pisos siguen abiertos.
victory-oaths = Haz juramentos en el campamento para subir la apuesta.
victory-onward = Volver al campamento
