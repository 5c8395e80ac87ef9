// A process that plays a round of the lab's games for each seed that it is sent, and answers with its pace.
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { readScenario } from '@/harbor/scenario/read';
import { timerFor } from './turns';

const [thread, file, gamesAPair] = process.argv.slice(2);
const { scenario } = readScenario(readFileSync(file, 'utf8'));
const time = timerFor(await import(pathToFileURL(thread).href), scenario, Number(gamesAPair), true);
process.on('message', (seed) => process.send(time(seed)));
process.send('ready');
