export { CLI, startServer } from '../../scripts/server.js';
