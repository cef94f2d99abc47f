function values = randperm(count, amount)
  if nargin == 1
    amount = count;
    if isreal(count) && isscalar(count) && any(count == 1:52)  % the usual call, in few steps
      values = croupier_ask(sprintf('order %d %d', count, count), count)' + 1;
      return
    end
  end
  if ~isreal(count) || ~isreal(amount)
    croupier_lacks('this form of `randperm`');
  elseif ~isscalar(count) || ~isscalar(amount) || any(mod([count, amount], 1) | [count, amount] < 0)
    matlab_error('Inputs must be nonnegative scalar integers.');
  elseif amount > count
    matlab_error('K must be less than or equal to N.');
  elseif count > 100000
    croupier_lacks('a shuffle of over 100,000 things');
  end
  values = croupier_draws(sprintf('order %d', count), amount)' + 1;
end
