function reply = croupier_ask(line, amount)
  % Send the grader a line, and read `amount` numbers back. Given two streams, use those from now on.
  persistent asks replies has_drawn
  if nargin == 1
    mlock();
    asks = line(1);
    replies = line(2);
    has_drawn = false;
    return
  end
  fflush(1);
  if amount && ~has_drawn
    has_drawn = true;
    line = ['first ' croupier_seeding() "\n" line];
  end
  fputs(asks, ["\n" line "\n"]);
  fflush(asks);
  if amount
    reply = fscanf(replies, '%f', amount);
  end
end
