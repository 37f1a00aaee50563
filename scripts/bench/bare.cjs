// The baseline: an Electron window with one word in it, or with a path, one blank page printed there.
const { writeFileSync } = require('node:fs');
const { app, BrowserWindow, Menu } = require('electron');

const pdf = process.argv.find((argument) => argument.endsWith('.pdf'));

async function main() {
  Menu.setApplicationMenu(null);
  await app.whenReady();
  const hidden = { show: false, webPreferences: { offscreen: true } };
  const window = new BrowserWindow(pdf ? hidden : { width: 1280, height: 720, useContentSize: true });
  await window.loadURL('data:text/html,<main>Bare</main>');
  if (!pdf) return;
  writeFileSync(pdf, await window.webContents.printToPDF({ pageSize: 'A4' }));
  app.exit();
}

void main();
