import { readFileSync } from 'node:fs';
import { MODEL_VERSION, type Model } from './model.ts';
import { MODEL_FILE } from './model-file.ts';

const model: Model = JSON.parse(readFileSync(MODEL_FILE, 'utf8'));
if (model.version !== MODEL_VERSION)
  throw new Error(`${MODEL_FILE} is of version ${model.version}, not ${MODEL_VERSION}`);

export default model;
