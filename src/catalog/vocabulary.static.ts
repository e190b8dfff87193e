import { readVocabulary } from './vocabulary-file.ts';

export default readVocabulary();
