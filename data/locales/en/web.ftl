### The web page around the game, and moving files and links in and out.

page-loading = Loading…
page-retry = Try again
page-no-graphics = This browser does not offer WebGL2, which the game needs. Switch on its hardware acceleration, or use a newer browser.
page-download-failed = A part of the game could not be downloaded. Check your connection.
page-outdated = This site has a newer version of the game, and the page must load again. Your campaign is saved.
page-restoring = The browser has stopped the picture. It comes back in a moment.
page-crashed = The game has stopped on an error. Your campaign is as it was last saved.
page-copy = Copy this:
page-paste = Paste here:

storage-title = Progress is not being saved
storage-denied = The browser does not let this site store anything. Allow its site data, and open it over https.
storage-full = The browser has no room left for this site. Free some space on the device.
storage-advice = You can play, but closing the page loses what you gain. To keep it, choose New campaign and then Export save.
save-in-other-tab = The game is open in another tab. Close that one, and load this page again.

save-export = Export save
save-imported = The save is added to the campaigns that you can go back to.
save-not-imported = The save was not added
history-export = Export
file-open = Open a file
file-open-this = Open
file-none = There is no save or recording here.
file-exported = Saved as { $file }
file-not-now = Leave the raid or the party first.

link-copy = Copy link
link-copied = The link is copied.
link-not-opened = The link was not opened
link-damaged = It is cut off or damaged. Ask for it again.
invitation-other-site = That invitation is not for this site. If it is a link, open it in the browser.
server-wrong = That is not a server's address. Write it as example.org or as http://192.168.1.5:8080.
