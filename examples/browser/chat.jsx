import { useChat } from '@ai-sdk/react'
import { createRoot } from 'react-dom/client'
import Markdown from 'react-markdown'

// Set the throttle to 200, and the build goes red.
function Chat() {
  const { messages, sendMessage } = useChat({ experimental_throttle: undefined })
  return (
    <main>
      <button onClick={() => sendMessage({ text: 'How do tides work?' })}>Ask</button>
      {messages.map(({ id, role, parts }) => (
        <article key={id} className={role}>
          <Markdown>{parts.map((part) => (part.type === 'text' ? part.text : '')).join('')}</Markdown>
        </article>
      ))}
    </main>
  )
}

createRoot(document.querySelector('#app')).render(<Chat />)
