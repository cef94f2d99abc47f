function picks = croupier_picks(count, amount, replaces, weights)
  % A row of indices from 1 to `count`.
  if ~isscalar(amount) || ~isreal(replaces) || ~isscalar(replaces) || ~any(numel(weights) == [0, count])
    croupier_lacks('this form of sampling');
  elseif ~isempty(weights) && any(weights ~= weights(1))
    picks = zeros(1, amount);
    for k = 1:amount
      if ~any(weights)
        croupier_lacks('a sample larger than its weights allow');
      end
      picks(k) = 1 + sum(rand() >= cumsum(weights) / sum(weights));
      weights(picks(k)) *= replaces;
    end
  elseif replaces || amount == 1
    picks = randi(count, 1, amount);
  else
    picks = randperm(count, amount);
  end
end
