export { type MockModel, mockModel } from './mock-model.ts'
export { flushTransform } from './flush-transform.ts'
