// The app's other servers. The benchmark replaces each call with a delay.

async function post<T>(path: string, body: unknown): Promise<T> {
  const response = await fetch(`${process.env.BACKEND_URL}${path}`, { method: 'POST', body: JSON.stringify(body) })
  return response.json()
}

export const findPassages = (messages: unknown[]): Promise<string[]> => post('/search', messages)
export const getForecast = (place: string): Promise<string> => post('/forecast', { place })
export const saveChat = (title: string, messages: unknown[]): Promise<void> => post('/chats', { title, messages })
