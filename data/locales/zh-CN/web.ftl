### The web page around the game, and moving files and links in and out.

page-loading = 载入中…
page-retry = 重试
page-no-graphics = 此浏览器不支持游戏所需的 WebGL2。请开启硬件加速，或使用更新的浏览器。
page-download-failed = 游戏的一部分未能下载。请检查网络连接。
page-outdated = 此网站已有新版本，需要重新载入页面。你的战役已保存。
page-restoring = 浏览器暂停了画面，稍后即会恢复。
page-crashed = 游戏因错误而停止。你的战役保持在上次保存的状态。
page-copy = 请复制：
page-paste = 请粘贴到这里：

storage-title = 进度未被保存
storage-denied = 浏览器不允许此网站存储数据。请允许网站数据，并通过 https 打开。
storage-full = 浏览器已没有可供此网站使用的空间。请释放设备空间。
storage-advice = 你可以游玩，但关闭页面会失去所得。若要保留，请选择“新战役”，再选“导出存档”。
save-in-other-tab = 游戏已在另一个标签页中打开。请关闭它，再重新载入此页面。

save-export = 导出存档
save-imported = 该存档已加入可返回的战役。
save-not-imported = 未能添加存档
history-export = 导出
file-open = 打开文件
file-open-this = 打开
file-none = 这里没有存档或录像。
file-exported = 已保存为 { $file }
file-not-now = 请先离开突袭或队伍。

link-copy = 复制链接
link-copied = 链接已复制。
link-not-opened = 未能打开链接
link-damaged = 链接不完整或已损坏。请重新索取。
invitation-other-site = 该邀请不属于此网站。如果它是链接，请在浏览器中打开。
server-wrong = 这不是服务器地址。请写成 example.org 或 http://192.168.1.5:8080 的形式。
