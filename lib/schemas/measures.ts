// What a problem's boards rank by. The browser can take this without the schemas.

export const MEASURES = ['cpuMs', 'memoryKb', 'sourceBytes'] as const;
export type Measure = (typeof MEASURES)[number];
