export { type MockModel, mockModel } from './mock-model.ts'
