function values = croupier_draws(request, amount)
  % A column of the grader's values, for a request such as 'int 1 6'.
  if amount > 100000
    croupier_lacks('over 100,000 random numbers in one call');
  elseif amount
    values = croupier_ask(sprintf('%s %d', request, amount), amount);
  else
    values = zeros(0, 1);
  end
end
