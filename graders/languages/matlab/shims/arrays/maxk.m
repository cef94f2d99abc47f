function [values, places] = maxk(values, amount)
  [values, places] = croupier_leading(values, amount, 'descend');
end
