function values = randsample(population, amount, replaces = false, weights = [])
  if ~isreal(replaces) || ~isscalar(replaces) || ~isvector(population)
    croupier_lacks('this form of `randsample`');
  elseif isscalar(population) && isnumeric(population) && population >= 1 && population == fix(population)
    population = (1:population)';
  end
  values = population(croupier_picks(numel(population), amount, replaces, weights)');
end
