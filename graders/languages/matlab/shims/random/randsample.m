function values = randsample(population, amount, replaces = false, weights = [])
  if isscalar(population) && isnumeric(population)
    population = (1:population)';
  end
  values = population(croupier_picks(numel(population), amount, replaces, weights));
end
