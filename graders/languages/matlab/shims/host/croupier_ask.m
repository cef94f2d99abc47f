function reply = croupier_ask(line, amount)
  % Send the grader a line, and read `amount` numbers back. Given two streams, use those from now on.
  persistent asks replies
  if nargin == 1
    mlock();
    asks = line(1);
    replies = line(2);
    return
  end
  fflush(stdout);
  fputs(asks, [line "\n"]);
  fflush(asks);
  if amount
    reply = fscanf(replies, '%f', amount);
  end
end
