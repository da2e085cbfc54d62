import { type LanguageModel, smoothStream, streamText } from 'ai'

/** A chat route. It takes its model as an argument, so that a benchmark can pass its own. */
export async function chat(request: Request, model: LanguageModel): Promise<Response> {
  const { prompt }: { prompt: string } = await request.json()
  const { textStream } = streamText({ model, prompt, experimental_transform: smoothStream() })
  return new Response(textStream.pipeThrough(new TextEncoderStream()))
}
