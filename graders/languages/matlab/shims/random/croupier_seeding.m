function seeding = croupier_seeding(new_seeding)
  % How the generator was last seeded, in the words of terminal/wire.py.
  persistent kept
  if nargin
    mlock();
    kept = new_seeding;
    croupier_ask(['seed ' kept], 0);
  end
  seeding = kept;
end
