import { listDataFiles } from '../../core/data-file.ts';
import { packagePath } from '../../core/paths.ts';
import { addPhraseFiles } from './phrase-file.ts';

export default addPhraseFiles({ terms: {}, phrases: [] }, listDataFiles(packagePath('capabilities/prose')), []);
