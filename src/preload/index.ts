import { contextBridge, ipcRenderer, webUtils } from 'electron';
import { CHANNELS, type Signal } from '#channels/window';
import type { Bridge } from './bridge';

const bridge: Bridge = {
  call: (name, input) => ipcRenderer.invoke(CHANNELS.call, { name, input }),
  read: (name, input) => ipcRenderer.invoke(CHANNELS.read, { name, input }),
  desk: (name, input) => ipcRenderer.invoke(CHANNELS.desk, { name, input }),
  onSignal(listener) {
    const relay = (_event: unknown, signal: Signal): void => listener(signal);
    ipcRenderer.on(CHANNELS.signal, relay);
    return () => void ipcRenderer.off(CHANNELS.signal, relay);
  },
  pathOf: (file) => webUtils.getPathForFile(file),
};

contextBridge.exposeInMainWorld('hullwatch', bridge);
