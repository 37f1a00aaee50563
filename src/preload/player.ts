// The players' window can only receive.
import { contextBridge, ipcRenderer } from 'electron';
import { PLAYER_CHANNEL, type Broadcast, type PlayerBridge } from '#channels/players';

let latest: Broadcast = null;
let notify: ((broadcast: Broadcast) => void) | undefined;

ipcRenderer.on(PLAYER_CHANNEL, (_event, broadcast: Broadcast) => {
  latest = broadcast;
  notify?.(broadcast);
});

const bridge: PlayerBridge = {
  listen(listener) {
    notify = listener;
    listener(latest);
  },
};

contextBridge.exposeInMainWorld('hullwatchPlayers', bridge);
