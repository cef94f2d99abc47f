function reply = croupier_ask(line, amount)
  persistent asks replies
  if nargin == 1
    mlock(); asks = line(1); replies = line(2);
    return
  end
  fflush(stdout);
  fputs(asks, [line "\n"]);
  fflush(asks);
  reply = [];
  if amount > 0, reply = fscanf(replies, '%f', amount); end
end
