function general
% Trabalho de Introdução à Programação: jogo Yahtzee (General), 2 jogadores
rng('shuffle');
disp('Bem-vindo ao Yahtzee! São 13 rodadas para cada um.');
nomes = {input('Digite o nome do primeiro jogador: ', 's'), ''};
nomes{2} = input('Digite o nome do segundo jogador: ', 's');
usadas = {[], []};
fez50 = [0 0];
placar = [0 0];

for rodada = 1:13
    for j = 1:2
        disp(' ');
        disp(['Vez de ' nomes{j} ' (' num2str(rodada) 'a rodada)']);
        dados = jogada();
        disp('1 a 6 = Faces | 10 = Trinca | 11 = Quadra | 12 = Full house | 13 = Sequência menor');
        disp('14 = Sequência maior | 15 = Yahtzee | 16 = Chance | 17 = Bônus | 19 = Pular');
        if ~isempty(usadas{j})
            disp(['Já usadas: ' num2str(sort(usadas{j}))]);
        end
        pontos = -1;
        while pontos == -1
            cod = input('Digite o código da categoria: ');
            if isempty(cod)
                disp('Você não digitou nada.');
            elseif cod == 19
                pontos = 0;
            elseif cod == 17 && fez50(j) == 1 && pontuar(dados, 15) == 50
                pontos = 100;
            elseif any(usadas{j} == cod)
                disp('Categoria já usada, escolha outra.');
            elseif any(cod == [1:6 10:16])
                pontos = pontuar(dados, cod);
                usadas{j}(end+1) = cod;
                if cod == 15 && pontos == 50
                    fez50(j) = 1;
                end
            else
                disp('Código inválido.');
            end
        end
        placar(j) = placar(j) + pontos;
        disp(['Pontos na rodada: ' num2str(pontos)]);
        disp(['Placar: ' nomes{1} ' ' num2str(placar(1)) ' x ' num2str(placar(2)) ' ' nomes{2}]);
    end
end

disp(' ');
disp('Fim de jogo!');
for j = 1:2
    disp([nomes{j} ' fez ' num2str(placar(j)) ' pontos no total.']);
end
if placar(1) == placar(2)
    disp('Deu empate!');
else
    [~, v] = max(placar);
    disp(['Quem venceu foi ' nomes{v} '!']);
end
for i = 1:10
    disp('********************');
end
end

function dados = jogada()
dados = ceil(6 * rand(1, 5));
disp('Seus dados:'); disp(dados);
lista = [];
while true
    p = input('Posição do dado a relançar (1 a 5), uma por vez, ou 0 para parar: ');
    if isempty(p) || p(1) == 0
        break
    elseif isscalar(p) && any(p == 1:5)
        lista = unique([lista p]);
    else
        disp('Posição inválida.');
    end
end
if ~isempty(lista)
    dados(lista) = ceil(6 * rand(1, length(lista)));
    disp('Seus dados:'); disp(dados);
    for p = lista
        r = input(['Relançar o dado ' num2str(p) ' mais uma vez? 1-Sim 0-Não: ']);
        if r == 1
            dados(p) = ceil(6 * rand);
        end
    end
    disp('Seus dados:'); disp(dados);
end
end

function p = pontuar(dados, cod)
face = mode(dados);
iguais = sum(dados == face);
u = unique(dados);
p = 0;
if cod <= 6
    p = cod * sum(dados == cod);
elseif cod == 10 && iguais >= 3
    p = face * iguais;
elseif cod == 11 && iguais >= 4
    p = face * iguais;
elseif cod == 12 && iguais == 3 && length(u) == 2
    p = 25;
elseif cod == 13 && ~isempty(strfind(sprintf('%d', diff(u)), '111'))
    p = 30;
elseif cod == 14 && length(u) == 5
    p = 40;
elseif cod == 15 && iguais == 5
    p = 50;
elseif cod == 16
    p = sum(dados);
end
end
