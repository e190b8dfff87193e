export { followCommand, followPowerShell } from '../hook/shell/follow.ts';
