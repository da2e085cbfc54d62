import { useChat } from '@ai-sdk/react'
import { memo, useState } from 'react'
import { createRoot } from 'react-dom/client'
import Markdown from 'react-markdown'

// Only the section that grows is rendered again. Render the whole text at once, and the page slows down.
const Section = memo(Markdown)
const sectionsOf = (text) => text.split(/^(?=## )/m)

const Message = memo(({ message: { role, parts } }) => (
  <article className={role}>
    {sectionsOf(parts.map((part) => (part.type === 'text' ? part.text : '')).join('')).map((text, place) => (
      <Section key={place}>{text}</Section>
    ))}
  </article>
))

// Set the throttle to 200, and the build goes red.
function Chat() {
  const [isCutOff, setIsCutOff] = useState(false)
  const { messages, sendMessage, stop, status, error } = useChat({
    experimental_throttle: undefined,
    // When the model's connection breaks, the stream just ends, with no error and no finish reason.
    onFinish: ({ isAbort, finishReason }) => setIsCutOff(!isAbort && !finishReason),
  })
  const send = (form) => void sendMessage({ text: form.get('text') })
  return (
    <main>
      {/* A reversed column stays at its end while the user is there. */}
      <div style={{ height: '80vh', overflow: 'auto', display: 'flex', flexDirection: 'column-reverse' }}>
        <div style={{ marginBottom: 'auto' }}>
          {messages.map((message) => (
            <Message key={message.id} message={message} />
          ))}
        </div>
      </div>
      {(error || isCutOff) && status !== 'streaming' && <p role="alert">Sorry, something went wrong.</p>}
      <form action={send}>
        <input name="text" aria-label="Message" />
        <button>Send</button>
      </form>
      {(status === 'submitted' || status === 'streaming') && <button onClick={stop}>Stop</button>}
    </main>
  )
}

createRoot(document.querySelector('#app')).render(<Chat />)
