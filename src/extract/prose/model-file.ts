import { packagePath } from '../../core/paths.ts';

export const MODEL_FILE = packagePath('capabilities/prose/model.json');
