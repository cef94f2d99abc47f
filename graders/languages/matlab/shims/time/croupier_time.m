function seconds = croupier_time(skipped)
  % The game's clock. Waiting costs nothing: the clock skips ahead instead.
  persistent ahead = 0
  mlock();
  ahead = ahead + skipped;
  seconds = time() + ahead;
end
