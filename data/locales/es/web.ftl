### The web page around the game, and moving files and links in and out.

page-loading = Cargando…
page-retry = Reintentar
page-no-graphics = Este navegador no ofrece WebGL2, y el juego lo necesita. Activa la aceleración por hardware o usa un navegador más reciente.
page-download-failed = No se pudo descargar una parte del juego. Comprueba tu conexión.
page-outdated = Este sitio tiene una versión más nueva del juego y hay que recargar la página. Tu campaña está guardada.
page-restoring = El navegador ha detenido la imagen. Volverá enseguida.
page-crashed = El juego se ha detenido por un error. Tu campaña sigue como se guardó por última vez.
page-copy = Copia esto:
page-paste = Pega aquí:

storage-title = El progreso no se guarda
storage-denied = El navegador no deja que este sitio guarde nada. Permite sus datos y ábrelo por https.
storage-full = Al navegador no le queda espacio para este sitio. Libera espacio en el dispositivo.
storage-advice = Puedes jugar, pero al cerrar la página perderás lo ganado. Para conservarlo, elige Nueva campaña y luego Exportar.
save-in-other-tab = El juego está abierto en otra pestaña. Ciérrala y recarga esta página.

save-export = Exportar
save-imported = La partida se ha añadido a las campañas a las que puedes volver.
save-not-imported = No se añadió la partida
history-export = Exportar
file-open = Abrir archivo
file-open-this = Abrir
file-none = Aquí no hay partidas ni grabaciones.
file-exported = Guardado como { $file }
file-not-now = Sal antes de la incursión o del grupo.

link-copy = Copiar enlace
link-copied = Enlace copiado.
link-not-opened = No se abrió el enlace
link-damaged = Está incompleto o dañado. Pídelo de nuevo.
invitation-other-site = Esa invitación no es de este sitio. Si es un enlace, ábrelo en el navegador.
server-wrong = Eso no es la dirección de un servidor. Escríbela como example.org o http://192.168.1.5:8080.
