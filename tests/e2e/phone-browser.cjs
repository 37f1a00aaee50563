// A browser with nothing of Hullwatch in it: one window, and no preload.
const { app, BrowserWindow } = require('electron');

void app
  .whenReady()
  .then(() => new BrowserWindow({ width: 360, height: 740, useContentSize: true }).loadURL('about:blank'));
