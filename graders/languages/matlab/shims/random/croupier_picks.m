function picks = croupier_picks(count, amount, replaces, weights)
  % A row of indices from 1 to `count`.
  if ~isempty(weights)
    if ~replaces
      croupier_lacks('weighted sampling without replacement');
    end
    picks = 1 + sum(rand(1, amount) >= cumsum(weights(:)) / sum(weights), 1);
  elseif replaces || amount == 1
    picks = randi(count, 1, amount);
  else
    picks = randperm(count, amount);
  end
end
