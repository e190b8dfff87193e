export type Admission = Readonly<Record<string, unknown>>;
