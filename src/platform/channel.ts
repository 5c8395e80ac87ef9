/** Messages between this app's windows and tabs. A sender does not hear its own. */
export class Channel<Message> {
  private readonly channel: BroadcastChannel;

  constructor(name: string, hear: (message: Message) => void = () => undefined) {
    this.channel = new BroadcastChannel(`harbor-umpire:${name}`);
    this.channel.onmessage = (event: MessageEvent<Message>) => hear(event.data);
  }

  send(message: Message): void {
    this.channel.postMessage(message);
  }

  close(): void {
    this.channel.close();
  }
}

/** Sends one message without listening for any. */
export function announce(name: string, message: unknown): void {
  const channel = new Channel(name);
  channel.send(message);
  channel.close();
}
