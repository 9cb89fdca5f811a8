### News and trouble. A cause is the system's or the validator's own word.
### Model-translated.

alert-close = Entendido
alert-more = Y { $count } más.
choice-gone = Esa opción ya no existe.
assets-changed = Se han cargado los recursos modificados.
assets-wrong =
    { $count ->
        [one] Un recurso falla; siguen los últimos valores válidos
       *[other] { $count } fallos en los recursos; siguen los últimos valores válidos
    }
texts-title = Sobre las traducciones
raid-cannot-start = La incursión no puede empezar
raid-stopped = La incursión se ha detenido
raid-recording = Su grabación es { $file }.
replay-ended = La grabación termina aquí.
replay-drifted = La repetición se ha desviado
replay-drifted-at = La incursión deja de coincidir con su grabación en el tic { $tick } ({ $seconds } s).
replay-other-release = La grabó la versión { $theirs }, y las reglas de la { $ours } difieren desde ahí.
replay-changed = Han cambiado las reglas desde que se grabó, o el archivo.
crash-title = La última vez
crash-log = El juego falló. Su registro es { $file }.
crash-no-log = El juego falló y no pudo escribir un registro ({ $cause }):
crash-recording = La grabación de la incursión es { $file }.

## Saves and settings

settings-trouble = Sobre tus ajustes
settings-set-aside = Lo que no se pudo leer vuelve a su valor inicial. El archivo se guarda como { $file }.
save-trouble = Sobre tu partida
save-damaged = { $file } está dañado ({ $cause }).
save-set-aside = Se ha apartado como { $file }.
save-restored = Tu campaña se ha restaurado desde su última copia válida.
save-afresh = No hay copia válida, así que empieza una campaña nueva.
save-raid-dropped = Se ha descartado una incursión ({ $cause }). El resto de tu campaña está a salvo.
save-read-only = No se puede guardar el progreso en { $folder } ({ $cause }).
save-closed = La campaña está cerrada
save-closed-advice = Aún puedes practicar, con el equipo inicial.
save-in-use = Otro juego abierto usa el perfil de { $folder }; ciérralo o elige otra carpeta con --profile
save-newer = { $file } es de una versión más nueva (formato { $version }; esta lee hasta el { $highest }); no se ha tocado, así que actualiza el juego o elige otra carpeta con --profile
save-unreadable = No se puede leer { $file }: { $cause }
save-unwritable = No se pudo guardar el perfil en { $folder }: { $cause }; el último guardado está intacto
save-overtaken = Otro juego ha cambiado { $file } desde que este lo leyó; reinicia para seguir desde ahí
save-failed = No se pudo guardar
save-failed-comfort = Puedes seguir jugando. El juego seguirá intentando guardar.
save-still-failing = Sigue sin guardarse.
save-works-again = Ya se puede guardar, y no se ha perdido nada.
save-misfit = Sin guardar: { $cause }

refit-title = El contenido del juego ha cambiado
refit-ladder = Los pisos han cambiado. Has superado { $cleared } de { $floors } y sigues desde el { $floor }.
refit-raid-renumbered = Tu incursión en curso está ahora en el piso { $floor }.
refit-raid-floor-removed = El piso de tu incursión en curso ya no existe. La incursión sigue donde la dejaste, como piso { $floor }.
refit-fort = Los solares del fuerte han cambiado. Todos tus edificios siguen en pie.
refit-fort-stored = Los solares del fuerte han cambiado. Edificios guardados hasta que vuelva su solar: { $count }.
refit-missing = Ya no está en el juego: { $assets }. Tu partida lo conserva hasta que vuelva.
refit-returned = De vuelta en el juego, con tu progreso: { $assets }.
history-floor-removed = Ese piso ya no está en el juego.
