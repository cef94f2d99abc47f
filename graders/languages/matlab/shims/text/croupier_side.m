function [side, filler] = croupier_side(side, inputs)
  % The optional side and character of strip and pad.
  filler = ' ';
  for given = inputs
    if isscalar(given{1})
      filler = given{1};
    else
      side = given{1};
    end
  end
end
